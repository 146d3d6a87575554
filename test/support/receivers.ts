import { Webhook } from 'standardwebhooks';

export const SIGNING_SECRET = 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw';

const json = (status, body, headers = {}) => ({ status, headers, body: JSON.stringify(body) });
const characters = (text) => [...text].length;

/**
 * Each service's documented address, form and limits. `read` gives the text that a person would see, or the refusal;
 * `tooFast` is the answer to a message that comes within `gapMs` of the last.
 */
const services = {
  webhook: {
    path: '/hook',
    channel: { secret: SIGNING_SECRET },
    read({ body, headers }) {
      try {
        return { text: JSON.stringify(new Webhook(SIGNING_SECRET).verify(body, headers)) };
      } catch {
        return { refusal: { status: 401 } };
      }
    },
  },
  slack: {
    path: '/services/T0/B0/slackToken1234567890',
    gapMs: 950,
    tooFast: { status: 429, headers: { 'retry-after': '1' } },
    read({ body }) {
      const { text } = JSON.parse(body);
      if (!text) return { refusal: { status: 400, body: 'no_text' } };
      return characters(text) > 4000 ? { refusal: { status: 400, body: 'invalid_payload' } } : { text };
    },
  },
  discord: {
    path: '/api/webhooks/1/discordToken1234567890',
    read({ body }) {
      const { content } = JSON.parse(body);
      const fits = content && characters(content) <= 2000;
      return fits ? { text: content } : { refusal: json(400, { message: 'Invalid Form Body', code: 50035 }) };
    },
  },
  ntfy: {
    path: '/ntfy/my-topic',
    postedTo: '/ntfy/',
    read({ body }) {
      if (Buffer.byteLength(body) > 8192) return { refusal: json(413, { code: 41303, error: 'JSON body too large' }) };
      const { topic, title, message, click } = JSON.parse(body);
      if (topic !== 'my-topic') return { refusal: json(400, { code: 40009, error: 'invalid topic' }) };
      if (Buffer.byteLength(message) > 4096) return { refusal: json(400, { code: 40014, error: 'no attachments' }) };
      return { text: [title, message, click].join('\n') };
    },
  },
  telegram: {
    path: '/bot123:telegramToken1234567890?chat_id=42',
    postedTo: '/bot123:telegramToken1234567890/sendMessage',
    gapMs: 950,
    tooFast: json(429, { ok: false, error_code: 429, parameters: { retry_after: 1 } }),
    read({ body }) {
      const { chat_id: chat, text } = JSON.parse(body);
      const refuse = (description) => ({ refusal: json(400, { ok: false, error_code: 400, description }) });
      if (String(chat) !== '42') return refuse('Bad Request: chat not found');
      return text && text.length <= 4096 ? { text } : refuse('Bad Request: message is too long');
    },
  },
  email: {
    path: '/emails',
    channel: { secret: 're_mailKey123', from: 'alerts@example.org', to: 'me@example.org' },
    read({ body, headers }) {
      if (headers.authorization !== 'Bearer re_mailKey123')
        return { refusal: json(401, { message: 'Missing API key' }) };
      const { from, to, subject, text } = JSON.parse(body);
      const valid = from && to.length > 0 && to.length <= 50 && subject && !/[\r\n]/.test(subject) && text;
      return valid ? { text: `${subject}\n${text}` } : { refusal: json(422, { message: 'Invalid field' }) };
    },
  },
};

export const channelTypes = Object.keys(services);

let count = 0;

/** Stands a service up on `site`. Whatever `receiver.interfere` returns is the answer in place of the service's own. */
export function receiverOn(site, type, interfere = undefined) {
  const { path, postedTo = path, channel, read, gapMs = 0, tooFast } = services[type];
  const id = `${type}${++count}`;
  const receiver = {
    channel: { id, type, url: site.url(`/${id}${path}`), ...channel },
    interfere,
    accepted: [],
    texts: () => receiver.accepted.map(({ text }) => text),
    bodies: () => receiver.accepted.map(({ body }) => JSON.parse(body)),
    requests: () => site.requestsTo(`/${id}${postedTo}`),
  };
  site.set(`/${id}${postedTo}`, async (request) => {
    const answer = await receiver.interfere?.(request);
    if (answer) return answer;
    if (request.at - (receiver.accepted.at(-1)?.at ?? 0) < gapMs) return tooFast;
    const { text, refusal } = read(request);
    if (refusal) return refusal;
    receiver.accepted.push({ ...request, text });
    return 'ok';
  });
  return receiver;
}
