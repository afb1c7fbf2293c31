import { parentPort } from "node:worker_threads";

// Stands in for the real worker, and fails in the way that a drawing's title names.
parentPort.on("message", ({ id, drawing }) => {
  if (!drawing) return;
  if (drawing.title === "throw") throw new Error("Crashed");
  if (drawing.title === "exit") process.exit(1);
  if (drawing.title === "silent") return;
  parentPort.postMessage({ kind: "painted", id, painted: { extension: "png", data: new Uint8Array(1) } });
});
parentPort.postMessage({ kind: "ready" });
