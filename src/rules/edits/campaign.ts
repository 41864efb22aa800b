import * as z from 'zod';
import { sameHex } from '../../hex';
import { log } from '../context';
import { defineCommand } from '../define-command';
import { day, hex, name } from '../model/fields';
import { numberingFields } from '../model/hex-map';
import { applyChanges, logEdit } from './changes';

export const editCampaignCommand = defineCommand({
  name: 'edit-campaign',
  fields: {
    set: z
      .strictObject({ name, date: day, numbering: z.strictObject(numberingFields).partial() })
      .partial(),
  },
  changesKnowledge: false,
  run(context, command): void {
    const { campaign } = context;
    const { numbering = {}, ...set } = command.set;
    const changes = [
      ...applyChanges(campaign, set),
      ...applyChanges(campaign.map.numbering, numbering, 'numbering.'),
    ];
    logEdit(context, 'campaign', campaign, changes);
  },
});

export const clearStragglersCommand = defineCommand({
  name: 'clear-stragglers',
  fields: { at: hex },
  changesKnowledge: false,
  run(context, { at }): void {
    const { campaign } = context;
    const here = campaign.stragglers.filter((each) => sameHex(each.at, at));
    if (here.length === 0) return;
    for (const { unit } of here)
      log(context, { kind: 'removed', at, subject: 'stragglers', name: unit });
    campaign.stragglers = campaign.stragglers.filter((each) => !here.includes(each));
  },
});
