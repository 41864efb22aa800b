import { distance } from '../hex';
import type { Coordinates, Hex } from '../hex';
import { compassDirection, gridOf, groundOf } from '../rules';
import { sortBy } from '../util';
import type { Campaign, HexMap } from '../rules';

/** Describes a hex by the nearest town: `at Olesno`, `near Olesno` or `south of Olesno`. */
export function landmarkText(campaign: Campaign, hex: Hex | null): string {
  const { grid } = groundOf(campaign.map);
  const [town] = hex ? sortBy(campaign.towns, ({ at }) => distance(grid, at, hex)) : [];
  if (!town || !hex) return 'in open country';
  const away = distance(grid, town.at, hex);
  if (away < 2) return `${away === 0 ? 'at' : 'near'} ${town.name}`;
  return `${compassDirection(campaign, town.at, hex)} of ${town.name}`;
}

/** `50.729° N, 18.445° E` */
export function coordinatesText({ lat, lon }: Coordinates): string {
  return `${Math.abs(lat).toFixed(3)}° ${lat < 0 ? 'S' : 'N'}, ${Math.abs(lon).toFixed(3)}° ${lon < 0 ? 'W' : 'E'}`;
}

/** `36 × 19 hexes of 10 km` */
export function mapSizeText(map: HexMap): string {
  const { cols, rows } = gridOf(map);
  return `${cols} × ${rows} hexes of ${map.km} km`;
}
