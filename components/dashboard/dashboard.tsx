import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useRef } from 'preact/hooks';
import { CheckProgress } from '@/components/status/checking';
import { StorageWarning } from '@/components/status/storage-warning';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { isTyping } from '@/components/ui/is-typing';
import { Toasts } from '@/components/ui/toast';
import { t } from '@/lib/i18n/screens/dashboard';
import { messageOf } from '@/lib/model/failure';
import './dashboard.css';
import { Navigation } from './navigation';
import { RoutedPage } from './routes';
import { useRoute } from './use-route';

export function Dashboard(): VNode {
  const route = useRoute();
  const place = route.slice(0, 2).join('/');
  const main = useRef<HTMLElement>(null);
  const focusMain = (): void => main.current?.focus({ preventScroll: true });

  const shown = useRef(place);
  useEffect(() => {
    if (shown.current === place) return;
    shown.current = place;
    scrollTo(0, 0);
    if (!document.activeElement?.matches('main *')) focusMain();
  }, [place]);

  useEffect(() => {
    document.addEventListener('keydown', searchOnSlash);
    return () => document.removeEventListener('keydown', searchOnSlash);
  }, []);

  return (
    <>
      <header class="skip">
        <Button onClick={focusMain}>{t('skip')}</Button>
      </header>
      <Navigation page={route[0] ?? ''} />
      <main ref={main} class="page stack-loose" tabIndex={-1}>
        <StorageWarning />
        <GuardedPage key={place} route={route} />
        <CheckProgress />
      </main>
      <Toasts />
    </>
  );
}

/** A page that fails to draw says so, and leaves the rest of the dashboard working. */
function GuardedPage({ route }: { route: string[] }): VNode {
  const [error] = useErrorBoundary();
  if (!error) return <RoutedPage route={route} />;
  return (
    <Banner tone="bad" title={t('crashed')} actions={<Button onClick={() => location.reload()}>{t('reload')}</Button>}>
      {messageOf(error)}
    </Banner>
  );
}

function searchOnSlash(event: KeyboardEvent): void {
  const search = document.querySelector<HTMLElement>('input[type=search]');
  if (event.key !== '/' || !search || isTyping(event)) return;
  event.preventDefault();
  search.focus();
}
