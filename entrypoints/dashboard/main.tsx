import '@/components/ui/ui.css';
import { render } from 'preact';
import { Dashboard } from '@/components/dashboard/dashboard';
import { api } from '@/lib/client/api';

Object.assign(window, { fieldwatch: api });
render(<Dashboard />, document.body);
