import { render } from 'preact';
import { Toasts } from '@/components/ui/toast';
import '@/components/ui/ui.css';

render(<Toasts />, document.body);
