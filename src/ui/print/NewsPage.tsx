import type { ReactElement } from 'react';
import { fileNameOf } from '../../files';
import { newsPage } from '../../reports/pages/news';
import { download } from '../../storage';
import { useAppStore } from '../../store';
import { Muted } from '../controls/Card';
import { useNews } from '../time/use-news';
import { PrintPreview } from './PrintPreview';

export function NewsPage(): ReactElement {
  const campaign = useAppStore((state) => state.campaign);
  const { title, span, news } = useNews();
  const page = newsPage(campaign, title, span, news);
  return (
    <PrintPreview
      page={page}
      onSave={() => download(fileNameOf(campaign, 'news.html'), page, 'text/html')}
    >
      <Muted>
        It holds only what people there have heard: no dice, no orders and none of your notes.
      </Muted>
    </PrintPreview>
  );
}
