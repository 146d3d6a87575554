import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    created: 'a record is added',
    removed: 'a record is removed',
    updatedAny: 'a value changes',
    updated: '{field} changes',
    below: '{field} is below {value}',
    above: '{field} is above {value}',
    drops: '{field} drops',
    rises: '{field} rises',
    by: '{rule} by {value} or more',
    byPercent: '{rule} by {value}% or more',
    lowest: '{field} is the lowest ever',
    becomes: '{field} becomes “{text}”',
    is: '{field} is “{text}”',
    contains: '{field} contains “{text}”',
    lacks: '{field} does not contain “{text}”',
    matches: '{field} matches the pattern {text}',
    all: ' and ',
    any: ' or ',
    heldByRule: 'Alerts only when {rules}',
    heldUntouched: 'Alerts only when {rules}, and this change is to something else',
    heldByMute: 'Alerts are turned off for this watch',
    heldByRecords: 'Alerts only for the chosen records',
    heldByCooldown: 'In the cooldown of {duration} after the last alert',
    alreadyMet: 'Already met: {rules}. You will be alerted at the next change that meets it.',
    alreadyMetBy: {
      one: 'Already met by 1 record: {rules}. You will be alerted at the next change that meets it.',
      other: 'Already met by {count} records: {rules}. You will be alerted at the next change that meets it.',
    },
  },
});
