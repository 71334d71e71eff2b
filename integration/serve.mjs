// Serves one of the example Workers until it is interrupted.
import { startWorker } from "./workerd.mjs";

const { url } = await startWorker(
  `examples/${process.argv[2]}/worker.mjs`,
  Number(process.env.PORT ?? 8787),
);
console.log(`Listening on ${url}`);
