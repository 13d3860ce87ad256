package library

import "drydock/data/store"

// save stores a user's edit.
func (e entries[T]) save(record Record[T], edited T, mergeKey string) (Record[T], error) {
	edited, err := e.clean(record.ID, edited)
	if err == nil {
		edited, err = e.edit(record.Value, edited, mergeKey)
	}
	if err != nil {
		return record, err
	}
	return e.addStep(record, edited, mergeKey)
}

// addStep stores a new value as an undo step, in place of whatever there was to redo.
func (e entries[T]) addStep(record Record[T], value T, mergeKey string) (Record[T], error) {
	if e.same(record.Value, value) {
		return record, nil
	}
	before := record
	edits, step := e.table.Edits(), store.Edit[T]{Before: record.Value, After: value, MergeKey: mergeKey}
	if mergeKey != "" && record.CanUndo && !record.CanRedo {
		last, err := edits.Get(record.ID, record.Step)
		if err != nil {
			return record, err
		}
		if last.MergeKey == mergeKey && e.same(last.After, record.Value) {
			step.Before = last.Before
			record.Step--
		}
	}
	if err := edits.DropAfter(record.ID, record.Step); err != nil {
		return record, err
	}
	if !e.same(step.Before, step.After) { // typing a letter and rubbing it out leaves no step
		record.Step++
		if err := edits.Put(record.ID, record.Step, step); err != nil {
			return record, err
		}
	}
	record.Value = value
	record, err := e.put(record)
	if err != nil {
		return record, err
	}
	return record, e.edited(before, record)
}

// undo rewrites the step with the values that it really went between, so that redo returns to exactly this one.
func (e entries[T]) undo(record Record[T]) (Record[T], error) {
	if !record.CanUndo {
		return record, errNothingToUndo
	}
	last, err := e.table.Edits().Get(record.ID, record.Step)
	if err != nil {
		return record, err
	}
	undone, err := e.replay(record.Value, last.After, last.Before)
	if err == nil {
		err = e.table.Edits().Put(record.ID, record.Step, store.Edit[T]{Before: undone, After: record.Value})
	}
	if err != nil {
		return record, err
	}
	record.Value, record.Step = undone, record.Step-1
	return e.put(record)
}

// redo rewrites the step too, as undo does.
func (e entries[T]) redo(record Record[T]) (Record[T], error) {
	if !record.CanRedo {
		return record, errNothingToRedo
	}
	next, err := e.table.Edits().Get(record.ID, record.Step+1)
	if err != nil {
		return record, err
	}
	redone, err := e.replay(record.Value, next.Before, next.After)
	if err == nil {
		err = e.table.Edits().Put(record.ID, record.Step+1, store.Edit[T]{Before: record.Value, After: redone})
	}
	if err != nil {
		return record, err
	}
	record.Value, record.Step = redone, record.Step+1
	return e.put(record)
}
