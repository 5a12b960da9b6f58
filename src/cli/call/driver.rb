# Answers each line of standard input with a function. The arguments are NAME and FILE.
# It is all one block, so that the file sees none of its names.
lambda do |name, file|
  # The file, and any process that it starts, reads nothing and prints to standard error.
  inputs, answers = STDIN.dup, STDOUT.dup
  answers.sync = true
  STDIN.reopen(File::NULL)
  STDOUT.reopen(STDERR)

  show = lambda do |error|
    frames = error.backtrace.grep_v(/\A(-e|NAME):/)
    STDERR.puts "#{error.message} (#{error.class})", frames.first(12).map { |at| "  from #{at}" }
  end
  # An ordinary exit would run the file's at_exit blocks, and with them its tests.
  quit = lambda do |status, *message|
    message.each { |line| STDERR.puts line }
    Process.exit!(status)
  end

  begin
    data = File.open(file, "r:BOM|UTF-8")
    source = data.each_line.take_while { |line| line.chomp != "__END__" }.join
    Object.const_set(:DATA, data)
    # Unlike load, this keeps top-level variables, which may hold the function.
    TOPLEVEL_BINDING.eval(source, File.realpath(file))
  rescue SystemExit, LocalJumpError # The file ended itself with exit or return.
  rescue Exception => error # The file's own tests may fail after the function is defined.
    show.(error)
  end

  begin
    kind = TOPLEVEL_BINDING.eval("defined?(#{name})", "NAME")
    callee = kind == "method" ? name : "(#{name}).call"
    function = kind && TOPLEVEL_BINDING.eval("->(input_) { #{callee}(input_) }", "NAME")
  rescue SyntaxError => error
    show.(error)
  end
  advice = "Name one that its top level defines before any exit or error, such as solve."
  quit.(2, "#{file} has no function #{name}", advice) unless function

  begin
    inputs.each_line(chomp: true) do |line|
      answer = function.(line)
      quit.(1, "#{name} returned nil. It must return its answer.") if answer.nil?
      answers.write(answer.to_s.b.chomp.gsub("\n") { "\\n" } << "\n")
    end
  rescue Errno::EPIPE
    quit.(1)
  rescue Exception => error
    show.(error)
    quit.(1)
  end
  quit.(0)
end.call(*ARGV.shift(2))
