package chooser

var (
	WriteNew  = writeNew
	TypedPath = typedPath
)
