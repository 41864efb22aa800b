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

const WAYS = { earth: EarthWay, picture: PictureWay, map: FileWay, blank: BlankWay };
type Way = keyof typeof WAYS;

const CHOICES: Choice<Way>[] = [
  { value: 'earth', label: 'Anywhere on Earth', sign: <Earth size={17} aria-hidden /> },
  { value: 'picture', label: 'Your own picture', sign: <Image size={17} aria-hidden /> },
  { value: 'map', label: 'Another tool’s map', sign: <FileInput size={17} aria-hidden /> },
  { value: 'blank', label: 'Blank', sign: <Grid2x2 size={17} aria-hidden /> },
];

export function NewCampaign(): ReactElement {
  const brought = useDialog((state) => state.brought);
  const asked = brought?.as === 'roster' ? undefined : brought?.as;
  // A file that is brought turns to its page, until the GM chooses another.
  const [chosen, setChosen] = useState<{ way: Way; brought?: Brought }>({
    way: asked ?? 'earth',
    brought,
  });
  const way = asked && brought !== chosen.brought ? asked : chosen.way;
  return (
    <>
      <Choices
        label="Where the map comes from"
        look="tabs"
        value={way}
        choices={CHOICES}
        onChange={(to) => setChosen({ way: to, brought })}
      />
      {Object.entries(WAYS).map(([name, Page]) => (
        <Activity key={name} mode={name === way ? 'visible' : 'hidden'}>
          <Page />
        </Activity>
      ))}
    </>
  );
}
