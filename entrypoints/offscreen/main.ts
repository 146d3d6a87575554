import { Activity } from '@/lib/engine/activity';
import { startEngine } from '@/lib/engine/start';
import { SECOND } from '@/lib/model/time';

const activity = new Activity(15 * SECOND, () => window.close());

startEngine((work) => activity.during(work));
activity.during(Promise.resolve());
