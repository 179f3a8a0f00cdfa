#!/usr/bin/env node
// The package's command, which `./run` ends in too.
import { parseArgs } from "node:util";
import { serve } from "./serve.ts";

const usage = `Usage: smo-playground [--port N]

Serves SMO Playground on this machine only. The port is N, or else $PORT, or else 8000. If it is taken, a free one is used.`;

function chosenPort(): number {
  try {
    const { values } = parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } });
    if (values.help) {
      console.log(usage);
      process.exit();
    }
    const port = values.port ?? process.env.PORT ?? "8000";
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`"${port}" is not a port from 0 to 65535.`);
    return Number(port);
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${usage}`);
    process.exit(2);
  }
}

const { address } = await serve(chosenPort());
console.log(`\nSMO Playground is at ${address}  (Ctrl-C stops it)`);
