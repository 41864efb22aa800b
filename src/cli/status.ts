import { statusOf, statusText } from '../reports';
import { openCampaign } from './input';

export async function status(path: string, { json }: { json?: boolean }): Promise<void> {
  const { campaign } = await openCampaign(path);
  process.stdout.write(
    json ? `${JSON.stringify(statusOf(campaign), null, 2)}\n` : statusText(campaign),
  );
}
