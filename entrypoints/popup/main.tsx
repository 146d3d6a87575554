import '@/components/ui/ui.css';
import { render } from 'preact';
import { Popup } from '@/components/popup/popup';

render(<Popup />, document.body);
