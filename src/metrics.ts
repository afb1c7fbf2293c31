import { Counter, Gauge, Histogram, Registry } from "prom-client";

export interface Metrics {
  readonly registry: Registry;
  readonly acknowledgement: Histogram;
  readonly moves: Counter;
  readonly conflicts: Counter;
  readonly rateLimits: Counter;
  readonly lateness: Histogram;
  readonly oldestWaiting: Gauge<"lane">;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `whenabouts_${name}`,
    help,
    registers: [registry],
  });
  return {
    registry,
    acknowledgement: new Histogram({
      ...named("acknowledgement_seconds", "From receiving an interaction to Discord accepting its acknowledgement"),
      buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    }),
    moves: new Counter(named("moves_total", "Moves committed, timeouts and computer moves included")),
    conflicts: new Counter(named("conflicts_total", "Commits of a game that another commit came before")),
    rateLimits: new Counter(named("rate_limits_total", "Answers of 429 from Discord")),
    lateness: new Histogram({
      ...named("due_work_lateness_seconds", "From the time that work was due to its start"),
      buckets: [0.25, 0.5, 1, 2, 5, 15, 60, 600],
    }),
    oldestWaiting: new Gauge({
      ...named("due_work_oldest_waiting_seconds", "How long the oldest job that has not started has been due"),
      labelNames: ["lane"],
    }),
  };
}
