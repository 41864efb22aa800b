import { sameHex } from '../../hex';
import type { ParsedCommand } from '../commands';
import { log } from '../context';
import type { Context } from '../context';
import { assign, logEdit } from './changes';

export function editCampaign(context: Context, order: ParsedCommand<'edit-campaign'>): void {
  const { campaign } = context;
  const { numbering = {}, ...set } = order.set;
  const changes = [
    ...assign(campaign, set),
    ...assign(campaign.map.numbering, numbering, 'numbering.'),
  ];
  logEdit(context, 'campaign', campaign, changes);
}

export function clearStragglers(context: Context, { at }: ParsedCommand<'clear-stragglers'>): void {
  const { campaign } = context;
  const here = campaign.stragglers.filter((each) => sameHex(each.at, at));
  if (here.length === 0) return;
  for (const { unit } of here)
    log(context, { kind: 'removed', at, subject: 'stragglers', name: unit });
  campaign.stragglers = campaign.stragglers.filter((each) => !here.includes(each));
}
