# Answers each line of standard input with a function. The arguments are NAME and FILE.
# It is all one block, so that the file sees none of its names.
lambda do |name, file|
  # The file, and any process that it starts, reads nothing and prints to standard error.
  inputs, answers, errors = STDIN.dup, STDOUT.dup, STDERR.dup
  answers.sync = true
  STDIN.reopen(File::NULL)
  print_to = ->(target) { [STDOUT, STDERR].each { |stream| stream.reopen(target).sync = true } }

  trace = lambda do |error|
    frames = error.backtrace.grep_v(/\A(-e|NAME):/)
    ["#{error.message} (#{error.class})", *frames.first(12).map { |at| "  from #{at}" }]
  end
  # An ordinary exit would run the file's at_exit blocks, and with them its tests.
  quit = lambda do |status, *message|
    message.each { |line| STDERR.puts line }
    Process.exit!(status)
  end

  # What the file's own tests print would be taken for the output of a failing call.
  require "tempfile"
  held = Tempfile.new.tap(&:unlink)
  print_to.(held)
  path = File.realpath(file)
  begin
    data = File.open(file, "r:BOM|UTF-8")
    source = data.each_line.take_while { |line| line.chomp != "__END__" }.join
    Object.const_set(:DATA, data)
    # Unlike load, this keeps top-level variables, which may hold the function.
    TOPLEVEL_BINDING.eval(source, path)
  rescue Exception => stop # The file's own tests may fail or exit after the function is defined.
  end
  print_to.(errors)

  refuse = lambda do |*message|
    held.rewind
    STDERR.write(held.read)
    quit.(2, *(trace.(stop) if stop), *message)
  end
  case stop
  when LoadError, SyntaxError, proc { stop&.backtrace&.any?(/\Wrequire(_relative)?'\z/) }
    refuse.("#{file} was not judged, because it or a module could not be loaded.")
  end

  begin
    evaluate = ->(code) { TOPLEVEL_BINDING.eval(code, "NAME") }
    # Only a method's bare name can take an argument. Anything else must give an object to call.
    is_method = name.match?(/[[:word:]?!]\z/) && evaluate.("defined?(#{name})") == "method"
    raise "it cannot be called" unless is_method || evaluate.(name).respond_to?(:call)
    function = evaluate.("->(input_) { #{is_method ? name : "(#{name}).call"}(input_) }")
  rescue StandardError, SyntaxError => error
    advice = "Name one that its top level defines before any exit or error, such as solve."
    refuse.("#{file} has no function #{name}: #{error.message[/.*/]}", advice)
  end
  if stop
    line = stop.backtrace.join("\n").scan(/^#{Regexp.escape(path)}:(\d+)/).dig(-1, 0)
    cause = "#{stop.class}: #{stop.message.dup.force_encoding("UTF-8").scrub[/[^\r\n]*/]}"
    STDERR.puts "doukaku call: #{File.basename(file)[0, 60]} stopped loading" \
      "#{" at line #{line}" if line} (#{cause[0, 120]}), so what it had defined by then was judged"
  end

  begin
    inputs.each_line(chomp: true) do |line|
      answer = function.(line)
      quit.(1, "#{name} returned nil. It must return its answer.") if answer.nil?
      answers.write(answer.to_s.b.chomp.gsub("\n") { "\\n" } << "\n")
    end
  rescue Errno::EPIPE
    quit.(1)
  rescue Exception => error
    quit.(1, *trace.(error))
  end
  quit.(0)
end.call(*ARGV.shift(2))
