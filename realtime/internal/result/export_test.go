package result

const (
	ChartLength    = chartLength
	InOrder        = inOrder
	SlicesPerScore = slicesPerScore
	TimeSlice      = timeSlice
)

var TallySpans = tallySpans
