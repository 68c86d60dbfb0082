// The WebAssembly part of interfaces.py: reads its job, and prints the seconds that each case takes.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { createEngine } = await import(pathToFileURL(`${process.argv[2]}/node.js`));
const { load, cases, counts } = JSON.parse(readFileSync(0, "utf8"));
const engine = await createEngine();
engine.request("load", load);

function secondsOf(requests, index) {
  const before = process.cpuUsage();
  for (let run = 0; run < counts[index]; ++run)
    for (const request of requests) engine.request(request.op, request);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / counts[index];
}

// Node optimises the module once it has seen it run, and the time for that must not count.
const passes = Array.from({ length: 3 }, () => cases.map(secondsOf));
console.log(JSON.stringify(cases.map((_, index) => Math.min(...passes.map((pass) => pass[index])))));
