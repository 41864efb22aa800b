import { Download, Printer } from 'lucide-react';
import { useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Button, Buttons } from '../controls/Button';
import { Workbench } from '../controls/Workbench';
import styles from './Paper.module.css';

interface PrintPreviewProps {
  /** A whole HTML page, or null while it is being made. */
  page: string | null;
  caption?: string;
  onSave: () => void;
  children: ReactNode;
}

/** Previews an HTML page, with its options beside it and buttons to print or save it. */
export function Paper({ page, caption, onSave, children }: PrintPreviewProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <Workbench
      // Printing needs `allow-same-origin`, which is safe because the sandbox allows no scripts.
      stage={
        <iframe
          ref={frame}
          className={styles.page}
          title="Preview"
          // Keep the focus out of the frame, or Esc would not reach the dialog.
          tabIndex={-1}
          sandbox="allow-same-origin allow-modals"
          srcDoc={page ?? ''}
        />
      }
      caption={caption}
      footer={
        <Buttons>
          <Button
            look="primary"
            icon={Printer}
            disabled={page === null}
            onClick={() => frame.current?.contentWindow?.print()}
          >
            Print
          </Button>
          <Button icon={Download} onClick={onSave}>
            Save as a page
          </Button>
        </Buttons>
      }
    >
      {children}
    </Workbench>
  );
}
