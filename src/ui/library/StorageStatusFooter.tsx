import type { ReactElement } from 'react';
import { readStorageStatus } from '../../storage';
import { useAsyncResult } from '../controls/use-async-result';

const OFFLINE_TEXT = {
  ready: 'The app works offline.',
  update: 'An update is ready. It starts once you have closed every tab of the app.',
  fetching: 'The app is being downloaded for offline use.',
  unavailable: 'The app cannot work offline from this web address.',
};

/** Says whether the browser may clear the library, and whether the app works offline. */
export function StorageStatusFooter(): ReactElement {
  const { value } = useAsyncResult(readStorageStatus);
  return (
    <footer>
      {value && (
        <>
          {value.persistent
            ? 'The browser has promised not to clear the library.'
            : 'The browser may clear the library if space runs short; installing the app usually prevents that.'}{' '}
          {OFFLINE_TEXT[value.offline]}{' '}
          {value.bytesUsed !== null &&
            `The app and its library take up ${Math.ceil(value.bytesUsed / 1e6)} MB.`}
        </>
      )}
    </footer>
  );
}
