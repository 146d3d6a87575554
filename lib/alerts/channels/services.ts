import type { ChannelType } from '@/lib/model/channel';
import { discord } from './discord';
import { email } from './email';
import { ntfy } from './ntfy';
import type { Service } from './service';
import { slack } from './slack';
import { telegram } from './telegram';
import { webhook } from './webhook';

export const services: Record<ChannelType, Service> = { webhook, slack, discord, ntfy, telegram, email };
