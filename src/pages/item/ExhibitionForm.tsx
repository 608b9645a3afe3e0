import { Facts, Gallery, Heading, type ItemProps, LeadPicture, Text, Tools } from './parts.tsx';
import './exhibition-form.css';

/** The view of the rooms and the text, with what a visitor needs to know in the margin. */
export function ExhibitionForm({ item }: ItemProps) {
  return (
    <div className="exhibition stack">
      <Heading item={item} />
      <LeadPicture item={item} slot="64vw" />
      <Facts item={item} />
      <Tools item={item} />
      <div className="exhibition-text stack">
        <Text item={item} />
        <Gallery item={item} />
      </div>
    </div>
  );
}
