import { Earth, FileInput, Grid2x2, Image } from 'lucide-react';
import { Activity, useState } from 'react';
import type { ReactElement } from 'react';
import { useDialog } from '../../store';
import type { Brought } from '../../store';
import { Choices } from '../controls/Choices';
import type { Choice } from '../controls/Choices';
import { BlankWay } from './BlankWay';
import { EarthWay } from './EarthWay';
import { FileWay } from './FileWay';
import { PictureWay } from './PictureWay';

const TABS = { earth: EarthWay, picture: PictureWay, map: FileWay, blank: BlankWay };
type Tab = keyof typeof TABS;

const CHOICES: Choice<Tab>[] = [
  { value: 'earth', label: 'Anywhere on Earth', sign: <Earth size={17} aria-hidden /> },
  { value: 'picture', label: 'Your own picture', sign: <Image size={17} aria-hidden /> },
  { value: 'map', label: 'Another tool’s map', sign: <FileInput size={17} aria-hidden /> },
  { value: 'blank', label: 'Blank', sign: <Grid2x2 size={17} aria-hidden /> },
];

export function NewCampaign(): ReactElement {
  const brought = useDialog((state) => state.brought);
  const tabForFile = brought?.as === 'roster' ? undefined : brought?.as;
  // Dropping or choosing a file switches to its tab, until the GM picks another tab.
  const [chosen, setChosen] = useState<{ way: Tab; brought?: Brought }>({
    way: tabForFile ?? 'earth',
    brought,
  });
  const tab = tabForFile && brought !== chosen.brought ? tabForFile : chosen.way;
  return (
    <>
      <Choices
        label="Where the map comes from"
        look="tabs"
        value={tab}
        choices={CHOICES}
        onChange={(to) => setChosen({ way: to, brought })}
      />
      {Object.entries(TABS).map(([name, Page]) => (
        <Activity key={name} mode={name === tab ? 'visible' : 'hidden'}>
          <Page />
        </Activity>
      ))}
    </>
  );
}
