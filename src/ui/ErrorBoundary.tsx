import { Component } from 'react';
import type { ReactNode } from 'react';
import { exportCampaign, NO_SELECTION, select, undo } from '../store';
import { Button, Buttons } from './controls/Button';
import styles from './ErrorBoundary.module.css';

interface State {
  error: Error | null;
}

/** Catches a rendering error, and lets the GM export the campaign, retry or undo. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { error: null };

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    const retry = (): void => {
      select(NO_SELECTION);
      this.setState({ error: null });
    };
    const undoAndRetry = (): void => {
      undo();
      retry();
    };
    return (
      <div className={styles.rescue} role="alert">
        <h1>The screen could not be drawn</h1>
        <p>Your campaign is unharmed. The fault was: {this.state.error.message}</p>
        <Buttons>
          <Button look="primary" onClick={() => void exportCampaign()}>
            Export the campaign
          </Button>
          <Button onClick={retry}>Try again</Button>
          <Button onClick={undoAndRetry}>Undo the last step</Button>
        </Buttons>
      </div>
    );
  }
}
