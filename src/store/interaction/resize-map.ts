import type { AtlasFrame } from '../../atlas';
import { gridOf, resizedGrid } from '../../rules';
import type { Edges } from '../../rules';
import { dispatch } from '../campaign/dispatch';
import { errorLines, notify } from '../notices';
import { useAppStore } from '../state';
import { mapFromAtlas } from '../workers/atlas';

/** Grows or crops the map. If it is of a real place, the atlas fills in the new hexes. */
export async function resizeMap(edges: Edges): Promise<void> {
  const { map } = useAppStore.getState().campaign;
  const resizeWithBlanks = (): void => void dispatch({ do: 'resize-map', ...edges });
  if (!map.globe || Math.max(...Object.values(edges)) <= 0) return resizeWithBlanks();
  const [col, row] = map.globe.at;
  const globe: AtlasFrame['globe'] = { ...map.globe, at: [col + edges.west, row + edges.north] };
  try {
    const grid = resizedGrid(gridOf(map), edges);
    const real = await mapFromAtlas({ grid, km: map.km, globe }, 'some');
    if (useAppStore.getState().campaign.map === map)
      dispatch({ do: 'resize-map', ...edges, ground: { map: real.map, towns: real.towns } });
  } catch (error) {
    notify({
      tone: 'refusal',
      title: 'The atlas cannot fill the new hexes',
      lines: errorLines(error),
      action: { label: 'Add blank ones', run: resizeWithBlanks },
    });
  }
}
