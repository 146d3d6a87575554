import { catalogue } from '../catalogue';

export const t = catalogue({
  en: {
    title: 'Alerts',
    description: 'Rules for what is worth an alert are in each watch’s editor.',
    desktop: 'Show desktop notifications',
    sound: 'Play the system’s notification sound',
    test: 'Send a test',
    testShown: 'Sent. If nothing appeared, allow this browser’s notifications in your system’s settings.',
    quiet: 'Quiet hours',
    quietHint: 'Alerts wait, on the desktop and in every channel, and arrive together afterwards.',
    from: 'From',
    to: 'Until',
    digestTime: 'Send digests at',
    digestDay: 'Send weekly digests on',
    timeZone: 'Time zone',
    ownZone: 'This computer’s ({zone})',
    noticeChannel: 'When a watch breaks or recovers, tell',
    ownChannels: 'That watch’s own channels',
    onlyChannel: 'Only {name}',
  },
});
