import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    title: 'Know when it truly changes',
    description:
      'Point at a price, a status or a table row on any page. Fieldwatch keeps checking it, looks past the noise, and tells you what changed.',
    step: 'Step {number}',
    done: 'Done',
    pinTitle: 'Pin the icon',
    pinChromium:
      'Click the puzzle piece in the toolbar, then the pin beside Fieldwatch. The icon counts your unread changes.',
    pinFirefox:
      'Click the puzzle piece in the toolbar, then the gear beside Fieldwatch, and choose “Pin to Toolbar”. The icon counts your unread changes.',
    pickTitle: 'Make your first watch',
    pickText:
      'On any page, right-click what you care about and choose “Watch this field”. Allow that one site when asked.',
    alertTitle: 'Hear about it',
    alertText:
      'While your browser is open, Fieldwatch checks the page and sends a notification with the old value and the new.',
    menuItem: 'Watch this field',
    examplePrice: '$1,200',
    exampleWatch: 'Espresso machine',
    exampleChange: 'Price $1,200 → $999.50',
    otherWays: 'Other ways to start',
    otherWaysText: 'Bring your watches from Distill, changedetection.io or urlwatch, or paste an address.',
    import: 'Import watches',
    byAddress: 'Add by address',
    privacy: 'No account and no server. Your watches and their history stay in this browser.',
  },
});
