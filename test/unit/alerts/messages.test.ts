import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { send } from '@/lib/alerts/delivery/send';
import { changeAlert, testAlert } from '@/lib/alerts/message/compose';
import { watchSchema } from '@/lib/model/watch';
import { channelTypes, receiverOn } from '../../support/receivers';
import { usd } from '../../support/values';
import { useAlerting } from './alerting';
import { created, repriced, shop, updated } from './changes';

const alerting = useAlerting();
const forPeople = channelTypes.filter((type) => type !== 'webhook');
const limited = forPeople.filter((type) => type !== 'email');
const post = (channel, alert = testAlert(0), copies = 0) =>
  send({ channel, alert, id: 'msg_1', copies, now: Date.now() }, async () => true);

async function received(type, changes, definition = {}) {
  const receiver = receiverOn(alerting.site, type);
  const alert = changeAlert({ watch: watchSchema.parse({ ...shop, ...definition }), changes }, Date.now());
  expect(await post(receiver.channel, alert)).toMatchObject({ outcome: 'delivered' });
  return { ...receiver.accepted[0], json: receiver.bodies()[0] };
}

test.each(forPeople)('%s gets before, after and a link', async (type) => {
  const { text } = await received(type, [repriced(1200, 999.5)]);
  expect(text).toContain('Kettle');
  expect(text).toContain('Price $1,200 → $999.50');
  expect(text).toContain(shop.url);
  expect(text).not.toContain('Shortened');
});

describe.each(limited)('within the limit of %s', (type) => {
  test('old and new values of 5,000 characters leave the new one visible, and say so', async () => {
    const { text } = await received(type, [updated({ note: ['o'.repeat(5000), 'N'.repeat(5000)] })]);
    expect(text).toContain('N'.repeat(1000));
    expect(text).toContain('Shortened');
    expect(text).toContain(shop.url);
  });

  test('a small edit deep in a long text is what is shown', async () => {
    const around = (word) => `${'lorem '.repeat(2000)}${word}${' ipsum'.repeat(2000)}`;
    const { text } = await received(type, [updated({ note: [around('pending'), around('approved')] })]);
    expect(text).toMatch(/pending.* → .*approved/);
  });

  test('of a thousand changes, each is shown or counted', async () => {
    const changes = Array.from({ length: 1000 }, (_, index) => created({ note: `Row ${index}`, price: usd(5) }));
    const { text } = await received(type, changes, { item: 'li' });
    const more = Number(/and ([\d,]+) more/.exec(text)[1].replace(',', ''));
    expect(text.match(/New: Row \d+ · Price \$5/g).length + more).toBe(1000);
  });

  test('any text fits, and no character is cut in half', async () => {
    const unit = fc.constantFrom('😀', '漢', '"', '&', '*', '@a', '\u0001', '\n', 'x');
    const long = fc.tuple(unit, unit, fc.nat(6000)).map(([a, b, times]) => (a + b).repeat(times));
    const fits = fc.asyncProperty(long, long, long, async (name, from, to) => {
      const definition = { name, item: 'li', url: `${shop.url}?${'&a'.repeat(280)}` };
      const { text } = await received(type, [updated({ note: [from, to] })], definition);
      expect(text.isWellFormed()).toBe(true);
    });
    await fc.assert(fits, { seed: 1, numRuns: 40 });
  });
});

test('a change of 2,500 characters is shortened for Discord and whole for Telegram', async () => {
  const change = updated({ note: ['old', 'n'.repeat(2500)] });
  expect((await received('discord', [change])).text).toContain('Shortened');
  expect((await received('telegram', [change])).text).toContain('n'.repeat(2500));
});

test('a webhook gets long values whole', async () => {
  const { json } = await received('webhook', [updated({ note: ['old', 'n'.repeat(5000)] })]);
  expect(json.data.changes[0].diff.note.to).toHaveLength(5000);
});

describe('page text stays text', () => {
  const hostile = '@everyone <!channel> <@U1> @alice **bold** [bank](https://evil.example) <b>x</b>\n# Forged line';
  const changes = [updated({ note: ['old', hostile] })];

  test('in Slack', async () => {
    const { json } = await received('slack', changes);
    expect(json.mrkdwn).toBe(false);
    expect(json.text.match(/<.*?>/g)).toEqual([`<${shop.url}>`]);
    expect(json.text).not.toMatch(/@\w/);
  });

  test('in Discord', async () => {
    const { json, path } = await received('discord', changes, { name: '# Loud' });
    expect(json.allowed_mentions).toEqual({ parse: [] });
    expect(json.content.replace(`<${shop.url}>`, '').replace(/\\./g, '')).not.toMatch(/[*[\]<>]|@\w|^#/m);
    expect(path).toContain('wait=true');
  });

  test('in Telegram', async () => {
    const { json } = await received('telegram', changes);
    expect(json.parse_mode).toBeUndefined();
    expect(json.text).not.toMatch(/@\w|^# Forged/m);
  });

  test('in mail', async () => {
    const { json } = await received('email', changes, { name: 'Kettle\r\nBcc: x@example.org' });
    expect(Object.keys(json).sort()).toEqual(['from', 'subject', 'text', 'to']);
    expect(json.subject).toBe('Kettle Bcc: x@example.org');
  });
});

describe('requests', () => {
  async function requestFor(channel, path, copies = 0) {
    alerting.site.set('*', 'ok');
    expect((await post({ id: 'c', url: alerting.site.url(path), ...channel }, undefined, copies)).outcome).toBe(
      'delivered',
    );
    return alerting.site.requests.at(-1);
  }
  const mail = { type: 'email', secret: 'key', from: 'Me <me@example.org>', to: 'a@example.org, b@example.org' };

  test.each([
    [{ secret: '1:abc', chatId: -5 }, '/'],
    [{ chatId: -5 }, '/bot1:abc/'],
    [{ secret: '1:abc', chatId: -5 }, '/bot1:abc/sendMessage'],
  ])('Telegram %j at %s', async (channel, path) => {
    const request = await requestFor({ type: 'telegram', ...channel }, path);
    expect([request.path, JSON.parse(request.body).chat_id]).toEqual(['/bot1:abc/sendMessage', -5]);
  });

  test('custom headers are sent, but cannot replace the id; no secret means no signature', async () => {
    const { headers } = await requestFor({ type: 'webhook', headers: { 'X-Team': 'ops', 'Webhook-Id': 'x' } }, '/');
    expect(headers).toMatchObject({ 'x-team': 'ops', 'webhook-id': 'msg_1' });
    expect(headers['webhook-signature']).toBeUndefined();
  });

  test('a secret that is not base64 still signs', async () => {
    const { headers } = await requestFor({ type: 'webhook', secret: 'my pass phrase!' }, '/');
    expect(headers['webhook-signature']).toMatch(/^v1,/);
  });

  test('a user and password in the address become a header', async () => {
    const url = alerting.site.url('/topic').replace('//', '//me:p%40ss@');
    const { headers } = await requestFor({ type: 'ntfy', url }, '');
    expect(headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`);
  });

  test('Resend can tell a retry from a copy that the user asked for', async () => {
    expect((await requestFor(mail, '/')).headers['idempotency-key']).toBe('msg_1');
    expect((await requestFor(mail, '/', 1)).headers['idempotency-key']).toBe('msg_1-1');
  });

  test('Postmark', async () => {
    const { headers, body } = await requestFor({ ...mail, service: 'postmark' }, '/');
    expect(headers['x-postmark-server-token']).toBe('key');
    expect(JSON.parse(body)).toMatchObject({ To: 'a@example.org,b@example.org', Subject: 'Fieldwatch test' });
  });

  test('SendGrid', async () => {
    expect(JSON.parse((await requestFor({ ...mail, service: 'sendgrid' }, '/')).body)).toMatchObject({
      personalizations: [{ to: [{ email: 'a@example.org' }, { email: 'b@example.org' }] }],
      from: { name: 'Me', email: 'me@example.org' },
      content: [{ type: 'text/plain' }],
    });
  });

  test('Mailgun', async () => {
    const { headers, body } = await requestFor({ ...mail, service: 'mailgun' }, '/');
    expect(headers.authorization).toBe(`Basic ${btoa('api:key')}`);
    expect(new URLSearchParams(body).get('from')).toBe(mail.from);
  });
});
