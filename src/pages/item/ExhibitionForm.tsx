import { Facts, Gallery, Heading, type ItemProps, LeadPicture, Text, Tools } from './parts.tsx';
import './exhibition-form.css';

/** What a visitor needs to know, then the rooms, then the text. */
export function ExhibitionForm({ item }: ItemProps) {
  return (
    <div className="exhibition">
      <Heading item={item} />
      <div className="exhibition-visit">
        <Facts item={item} />
        <Tools item={item} />
      </div>
      <LeadPicture item={item} slot="94vw" />
      <Gallery item={item} />
      <div className="exhibition-text">
        <Text item={item} />
      </div>
    </div>
  );
}
