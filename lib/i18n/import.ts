import { catalogue } from './catalogue';

export const t = catalogue({
  en: {
    notWatchFile: 'This is not a watch file: it should be an object with "fieldwatch": 1 and a list of "watches".',
    laterVersion: 'This file was written by a later version of Fieldwatch (format {version}). Update Fieldwatch first.',
    notList: 'In this file, “{property}” should be a list.',
    settings: 'Settings',
    watchNumber: 'Watch {number}',
    channelNumber: 'Channel {number}',
    notObject: 'This entry should be an object with named properties',
    required: 'This is required',
    typo: 'There is no property “{property}”. Did you mean “{meant}”?',
    unknownProperty: 'There is no property “{property}”, so it was left out.',
    repeatedId: 'An earlier entry of this file has the same id, “{id}”',
    unknownChannel: 'There is no channel “{id}”, so nothing is sent there.',
    invalidSelector: 'The selector “{selector}” is not valid',
    invalidPath: '“{selector}” is not a valid JSON path, such as $.items[*]',
    invalidPattern: 'The pattern “{pattern}” is not valid. Look-around and back-references are not supported.',
  },
});
