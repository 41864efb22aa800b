import { X } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactElement } from 'react';
import { notify, useAppStore } from '../../store';
import { withoutOverrides } from '../../util';
import { Button } from '../controls/Button';
import styles from './NoticeCard.module.css';

const INFO_MS = 9000;

export function NoticeCard(): ReactElement | null {
  const notice = useAppStore((state) => state.notice);

  // Only information times out. Refusals and errors stay until they are dismissed.
  useEffect(() => {
    const timer = notice?.tone === 'info' ? setTimeout(() => notify(null), INFO_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  if (!notice) return null;
  return (
    <div className={styles.notice} data-tone={notice.tone} role="alert">
      <div>
        <strong>{withoutOverrides(notice.title)}</strong>
        {notice.lines.map((line, index) => (
          <p key={index}>{withoutOverrides(line)}</p>
        ))}
      </div>
      {notice.action && <Button onClick={notice.action.run}>{notice.action.label}</Button>}
      <Button look="quiet" icon={X} tip="Dismiss" onClick={() => notify(null)} />
    </div>
  );
}
