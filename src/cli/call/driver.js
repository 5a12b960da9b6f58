// Answers each line of standard input with a function. The arguments are NAME and FILE.
// It is all one function, so that the file sees none of its names.
(async (name, file, isRedirected) => {
  const [fs, Module, url, vm] = ["fs", "module", "url", "vm"].map(require);
  const timers = require("timers/promises");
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
  const trace = (error) => String(error?.stack ?? error).replace(ownFrames, "");
  const exit = process.exit;
  const quit = (status, ...message) => {
    message.forEach((line) => fs.writeFileSync(2, `${line}\n`));
    process.removeAllListeners("exit");
    exit(status);
  };

  // Node would exit with 0 when all that is left is a promise that nothing can settle.
  let onIdle;
  process.on("beforeExit", () => timers.setImmediate().then(onIdle));
  const settled = (promise) => new Promise((resolve, reject) => {
    onIdle = () => reject("an awaited promise never settled");
    promise.then(resolve, reject);
  });
  // Callbacks that are still due may throw. The wait has a limit, since an interval never ends.
  const callbacks = () => settled(timers.setTimeout(1000, 0, { ref: false })).catch(() => {});

  // What the file's own tests print would be taken for the output of a failing call.
  const [streams, held] = [[process.stdout, process.stderr], []];
  for (const stream of streams) {
    stream._handle?.setBlocking(true); // An exit would drop the writes that are still queued.
    stream._write = (chunk, encoding, done) => {
      held.push(Buffer.from(chunk, encoding));
      done();
    };
  }

  // The file's own tests may fail or exit after the function is defined, even in a callback.
  const stops = [];
  let onError = (error) => stops.push(error);
  process.on("uncaughtException", (error) => onError(error));
  process.exit = () => { throw new Error("process.exit was called"); };
  process.argv = [process.execPath, process.execPath];

  // A statement put before the file's first one opens its scope, exported or not.
  const path = fs.realpathSync(file);
  const href = url.pathToFileURL(path).href;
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
  Error.stackTraceLimit = 100; // The frames tell where loading stopped.
  try {
    if (scriptError || /\.mjs$/i.test(path)) {
      const loaded = JSON.stringify({ format: "module", source, shortCircuit: true });
      const hook = `export const load = (at, context, next) =>
        at === ${JSON.stringify(href)} ? ${loaded} : next(at, context)`;
      Module.register(`data:text/javascript,${encodeURIComponent(hook)}`);
      script.exports = await settled(import(href));
    } else {
      Module._cache[path] = script;
      const ending = script._compile(`${source}\n;return "end of file"`, path);
      if (ending !== "end of file") onError("return at the top level");
    }
  } catch (error) {
    // Only a script's syntax error says where it is.
    onError(scriptError && error?.message === scriptError.message ? scriptError : error);
  }
  await callbacks();
  Error.stackTraceLimit = 10;
  for (const stream of streams) delete stream._write;
  onError = (error) => (error?.code === "EPIPE" ? quit(1) : quit(1, trace(error)));

  const refuse = (...message) => {
    fs.writeFileSync(2, Buffer.concat(held));
    quit(2, ...stops.map(trace), ...message);
  };
  const framesOf = (error) => String(error?.stack).split("\n    at ").slice(1);
  const isOwn = (frame) => frame.includes(`${path}:`) || frame.includes(`${href}:`);
  const isLoader = (frame) => frame.includes("node:internal/modules/");
  // An error that passed through Node's loader before it reached the file came from an import.
  const isFromImport = (error) =>
    isLoader(framesOf(error).find((frame) => isOwn(frame) || isLoader(frame)) ?? "");
  if (!globalThis.inFile || stops.some(isFromImport)) {
    refuse(`${file} was not judged, because it or a module could not be loaded.`);
  }

  const inExports = (code) =>
    new Function("exports", `with (exports) return ${code}`)(script.exports);
  let cause = "";
  const scope = [globalThis.inFile, inExports].find((evaluate) => {
    try {
      return evaluate(`typeof (${name})`) === "function";
    } catch (error) {
      cause = `: ${error.message}`;
    }
  });
  const advice = "Name one that its top level defines before any exit or error, such as solve.";
  if (!scope) refuse(`${file} has no function ${name}${cause}`, advice);
  const solve = scope(`(input_) => (${name})(input_)`);
  if (stops.length > 0) {
    const line = framesOf(stops[0]).filter(isOwn).pop()?.match(/:(\d+):\d+\)?$/)?.[1];
    const where = `${file.split(/[\\/]/).pop().slice(0, 60)} stopped loading`;
    const why = String(stops[0]).replace(/\s+/g, " ").trim().slice(0, 120);
    const remark = `${where}${line ? ` at line ${line}` : ""} (${why})`;
    fs.writeFileSync(2, `doukaku call: ${remark}, so what it had defined by then was judged\n`);
  }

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
      if (answer?.then) answer = await settled(answer);
      await timers.setImmediate(); // A stray rejection is raised only when this turn ends.
      if (answer == null) quit(1, `${name} returned ${answer}. It must return its answer.`);
      fs.writeFileSync(ANSWERS, `${String(answer).replace(/\r?\n$/, "").replace(/\n/g, "\\n")}\n`);
    }
    await callbacks();
  } catch (error) {
    onError(error);
  }
  quit(0);
})(...process.argv.slice(1));
