import { expandBox } from '../../../hex';
import type { Hex } from '../../../hex';
import { distanceText } from '../../../rules';
import type { View } from '../../../rules';
import { textColourOn } from '../../../symbols';
import { markup } from '../../../util';
import type { Html } from '../../../util';
import { BATTLE_MARK, markSvg } from './counters';
import { leastCounter, theatreOf, viewBoxOf } from './frame';
import type { Frame } from './frame';
import { groundSvg } from './ground';
import { arrowsUnderWay } from './marches';
import { piecesSvg } from './pieces';

/** The room for the map, in screen pixels, on a phone and on a wider screen. */
const SCREENS = { narrow: { width: 390, height: 520 }, wide: { width: 880, height: 800 } };

/**
 * The map that shows with scripts off. It has its names and counters twice, in two sizes, and the
 * style sheet shows those that suit the screen.
 */
export function stillMapSvg(view: View, battles: Hex[]): Html {
  const theatre = theatreOf(view, battles);
  // A wide screen is seldom of the theatre's shape, so it shows some ground beyond it.
  const beyond = expandBox(theatre, 0.25 * Math.max(theatre.width, theatre.height));
  const frameFor = (screen: keyof typeof SCREENS): Frame => {
    const { width, height } = SCREENS[screen];
    return {
      box: screen === 'wide' ? beyond : theatre,
      scale: Math.min(width / theatre.width, height / theatre.height),
      counter: leastCounter(view, width, height),
    };
  };
  const arrows = view.units.flatMap((unit) => arrowsUnderWay(view, unit));
  const layers = (['narrow', 'wide'] as const).map(
    (screen) =>
      markup`<g class="${screen}">${piecesSvg(view, frameFor(screen), { arrows, battles, selected: null })}</g>`,
  );
  return markup`<svg class="map" viewBox="${viewBoxOf(theatre)}" role="img" aria-label="The map, as ${view.viewer.name} knows it. The dispatch says where each unit is.">${groundSvg(view, frameFor('wide'))}${layers}</svg>`;
}

export function legendHtml(view: View, hasBattles: boolean): Html {
  const known = [
    ...view.contacts.map(({ side }) => side),
    ...view.towns.flatMap(({ holder }) => holder ?? []),
  ];
  const sides = new Map([view.viewer, ...known].map(({ name, colour }) => [name, colour]));
  const key = (mark: Html, text: string): Html =>
    markup`<li><svg viewBox="-26 -26 52 52" aria-hidden="true">${mark}</svg>${text}</li>`;
  const square = (fill: string): Html =>
    markup`<rect class="card" x="-22" y="-22" width="44" height="44" rx="6" style="fill:${fill}"/>`;
  const swatch = (colour: string): Html =>
    markup`${square(colour)}<g color="${textColourOn(colour)}">${markSvg(colour, 'scale(2.6)')}</g>`;
  return markup`<ul class="legend" aria-label="Legend">${[
    [...sides].map(([name, colour]) => key(swatch(colour), name)),
    hasBattles ? key(BATTLE_MARK, 'Battle') : '',
    key(square('var(--map-fog)'), 'Out of sight'),
    markup`<li>A hex is ${distanceText(view, view.map.km)}</li>`,
  ]}</ul>`;
}
