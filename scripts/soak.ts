import { isDeepStrictEqual } from 'node:util';
import { soak } from './soak/run';

const seed = Number(process.argv[2] ?? 1);
const { truth, logged, delivered } = await soak({
  workerKills: 200,
  browserKills: 20,
  seed,
  onRound: (done, total) => done % 20 === 0 && console.log(`${done} of ${total} kills`),
});
console.log(`Seed ${seed}: ${truth.length} changes made, ${logged.length} logged, ${delivered.length} delivered.`);
const faithful = isDeepStrictEqual(logged, truth) && isDeepStrictEqual(delivered, truth);
console.log(faithful ? 'The log and the deliveries equal the truth.' : 'They differ from the truth.');
process.exitCode = faithful ? 0 : 1;
