// A busy machine must not fail a test. The real deadlines are asserted in test/slow/ and measured by the benchmark.
import { createLog } from "../../../src/log.ts";
import { createPainter } from "../../../src/pictures/painter.ts";

/** Options for a stand-in that waits for an acknowledgement however slow the machine is. */
export const PATIENT = { ackWindowMs: 60_000 };

/** The real painter, which gives up on no picture. */
export const patientPainter = (log = createLog("silent")) => createPainter(log, { patienceMs: 120_000 });
