import { Component, type ReactElement, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Message } from '../ui/states.tsx';
import { useShellText } from './text.ts';

function Crash(): ReactElement {
  const text = useShellText();
  return (
    <Message mood="sad" title={text('crashTitle')}>
      <p role="alert">{text('crash')}</p>
      <Button tone="primary" onClick={() => location.reload()}>
        {text('reload')}
      </Button>
    </Message>
  );
}

interface Props {
  children: ReactNode;
  /** Shown in place of the usual apology. */
  fallback?: ReactNode;
}

/** Catches a page that throws, or whose code could not be fetched. */
export class CrashGuard extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  override render(): ReactNode {
    return this.state.crashed ? (this.props.fallback ?? <Crash />) : this.props.children;
  }
}
