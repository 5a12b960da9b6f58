// Answers each line of standard input with a function. The arguments are NAME and FILE.
// It is all one function, so that the file sees none of its names.
(async (name, file, isRedirected) => {
  const [fs, Module, url, vm] = ["fs", "module", "url", "vm"].map(require);
  const [INPUTS, ANSWERS] = [3, 4];

  // The file, and any process that it starts, reads nothing and prints to standard error.
  // Node can move its file descriptors only by starting again.
  if (!isRedirected) {
    const words = [...process.execArgv, "--", name, file, "redirected"];
    const stdio = ["ignore", 2, 2, 0, 1];
    const { spawnSync } = require("child_process");
    const { status, signal } = spawnSync(process.execPath, words, { stdio });
    return signal ? process.kill(process.pid, signal) : process.exit(status ?? 1);
  }

  // Under -e these are global, which would hide a require that the file forgot.
  const extras = [...Module.builtinModules, "require", "exports", "__dirname", "__filename"];
  for (const extra of extras) if (!/^(console|process|crypto)$/.test(extra)) delete globalThis[extra];

  const ownFrames = /\n +at .*(\[eval\]|node:|inFile).*/g;
  const show = (error) => console.error(String(error?.stack ?? error).replace(ownFrames, ""));
  const exit = process.exit;
  const quit = (status, ...message) => {
    message.forEach((line) => console.error(line));
    process.removeAllListeners("exit");
    exit(status);
  };
  // The file's own tests may fail or exit after the function is defined, even in a callback.
  class Exit extends Error {}
  const goOn = (error) => error instanceof Exit || show(error);
  process.exit = () => { throw new Exit("process.exit was called"); };
  process.on("uncaughtException", goOn);
  process.argv = [process.execPath, process.execPath];

  // A statement put before the file's first one opens its scope, exported or not.
  const path = fs.realpathSync(file);
  const text = fs.readFileSync(path, "utf8").replace(/^\uFEFF/, "").replace(/^#!/, "//");
  const afterComments = text.replace(/^(\s|\/\/.*|\/\*[^]*?\*\/)*/, "");
  const directive = /^["']use strict["']/.exec(afterComments) ?? "";
  const source = `${directive};globalThis.inFile = (code_) => eval(code_);${text}`;

  const script = new Module(path);
  Object.assign(script, { filename: path, paths: Module._nodeModulePaths(script.path) });
  let scriptError;
  try {
    vm.compileFunction(text, ["exports", "require", "module"], { filename: path });
  } catch (error) {
    scriptError = error;
  }
  try {
    if (scriptError || /\.mjs$/i.test(path)) {
      const href = url.pathToFileURL(path).href;
      const loaded = JSON.stringify({ format: "module", source, shortCircuit: true });
      const hook = `export const load = (at, context, next) =>
        at === ${JSON.stringify(href)} ? ${loaded} : next(at, context)`;
      Module.register(`data:text/javascript,${encodeURIComponent(hook)}`);
      script.exports = await import(href);
    } else {
      Module._cache[path] = script;
      script._compile(source, path);
    }
  } catch (error) {
    // Only a script's syntax error says where it is.
    goOn(error.message === scriptError?.message ? scriptError : error);
  }

  const inExports = (code) =>
    new Function("exports", `with (exports) return ${code}`)(script.exports);
  let cause = "";
  const scope = [globalThis.inFile ?? inExports, inExports].find((evaluate) => {
    try {
      return evaluate(`typeof (${name})`) === "function";
    } catch (error) {
      cause = `: ${error.message}`;
    }
  });
  const advice = "Name one that its top level defines before any exit or error, such as solve.";
  if (!scope) quit(2, `${file} has no function ${name}${cause}`, advice);
  const solve = scope(`(input_) => (${name})(input_)`);

  function* lines() {
    const [buffer, decoder] = [Buffer.alloc(1 << 16), new TextDecoder()];
    let rest = "";
    for (let length; (length = fs.readSync(INPUTS, buffer)) > 0; ) {
      const parts = decoder.decode(buffer.subarray(0, length), { stream: true }).split("\n");
      parts[0] = rest + parts[0];
      rest = parts.pop();
      yield* parts;
    }
    if (rest) yield rest;
  }

  try {
    for (const line of lines()) {
      let answer = solve(line.replace(/\r$/, ""));
      if (answer?.then) answer = await answer;
      if (answer == null) quit(1, `${name} returned ${answer}. It must return its answer.`);
      fs.writeFileSync(ANSWERS, `${String(answer).replace(/\r?\n$/, "").replace(/\n/g, "\\n")}\n`);
    }
  } catch (error) {
    if (error?.code !== "EPIPE") show(error);
    quit(1);
  }
  quit(0);
})(...process.argv.slice(1));
