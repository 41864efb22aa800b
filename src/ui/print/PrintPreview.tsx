import { Download, Printer } from 'lucide-react';
import { useRef } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { Button, Buttons } from '../controls/Button';
import { PreviewLayout } from '../controls/PreviewLayout';
import styles from './PrintPreview.module.css';

interface PrintPreviewProps {
  /** A whole HTML page, or null while it is being made. */
  page: string | null;
  caption?: string;
  onSave: () => void;
  children: ReactNode;
}

/** Previews an HTML page, with its options beside it and buttons to print or save it. */
export function PrintPreview({ page, caption, onSave, children }: PrintPreviewProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  return (
    <PreviewLayout
      // Printing needs `allow-same-origin`, which is safe because the sandbox allows no scripts.
      preview={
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
    </PreviewLayout>
  );
}
