import { render } from 'preact';
import { Toasts } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import '@/components/ui/ui.css';

Object.assign(window, { fieldwatch: api });
render(<Toasts />, document.body);
