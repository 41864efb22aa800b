import { Download, Printer } from 'lucide-react';
import { useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Button, Buttons } from '../controls/Button';
import { Workbench } from '../controls/Workbench';
import styles from './Paper.module.css';

interface PaperProps {
  /** A whole HTML page, or null while it is being made. */
  page: string | null;
  caption?: string;
  onSave: () => void;
  children: ReactNode;
}

/** A page to print or to save, with its choices beside it. */
export function Paper({ page, caption, onSave, children }: PaperProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <Workbench
      // The page has no script, so it may share our origin, which printing needs.
      stage={
        <iframe
          ref={frame}
          className={styles.page}
          title="Preview"
          // With the focus in it, Esc would not reach the dialog.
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
