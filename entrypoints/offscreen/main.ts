import { Activity } from '@/lib/engine/activity';
import { startEngine } from '@/lib/engine/start';
import { detachParser } from '@/lib/extract/html-parser';
import { SECOND } from '@/lib/model/time';

const activity = new Activity(15 * SECOND, () => window.close());

detachParser();
startEngine((work) => activity.during(work));
activity.during(Promise.resolve());
