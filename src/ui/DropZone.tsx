import { useEffect, useState } from 'react';
import type { ReactElement } from 'react';
import { importFiles } from './import-file';
import styles from './DropZone.module.css';

/** A file may be dropped anywhere in the window. */
export function DropZone(): ReactElement | null {
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listeners = new AbortController();
    const listen = (
      type: 'dragover' | 'dragleave' | 'drop',
      handle: (event: DragEvent) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          handle(event);
        },
        { signal: listeners.signal },
      );
    listen('dragover', () => setHovering(true));
    listen('dragleave', ({ relatedTarget }) => setHovering(relatedTarget !== null));
    listen('drop', ({ dataTransfer }) => {
      setHovering(false);
      void importFiles([...(dataTransfer?.files ?? [])]);
    });
    return () => listeners.abort();
  }, []);

  return hovering ? (
    <div className={styles.zone}>
      Drop a campaign, a roster, a picture of a map, or another tool’s map
    </div>
  ) : null;
}
