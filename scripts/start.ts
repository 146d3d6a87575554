import { messageOf } from '@/lib/model/failure';
import { readOptions, USAGE } from './start/options';
import { run } from './start/run';

const stop = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
// The reader has gone, as `head` does. What was not printed is printed by the next run.
process.stdout.on('error', () => stop.abort());
// npm passes a signal only to the shell that it started, which dies without passing it on.
const parent = process.ppid;
if (process.env.npm_lifecycle_event === 'start')
  setInterval(() => process.ppid === parent || stop.abort(), 200).unref();

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(USAGE);
  else await run(options, stop.signal);
} catch (error) {
  // Stopping can interrupt any step, and that is no fault.
  if (!stop.signal.aborted) {
    console.error(messageOf(error));
    if ((error as { code?: string }).code?.startsWith('ERR_PARSE_ARGS')) console.error(`\n${USAGE}`);
    process.exitCode = 1;
  }
}
