package sat

// order picks the next guess: the open variable that took most part in recent
// conflicts, with the value that it last had.
type order struct {
	activity []float64 // by variable
	step     float64   // what a bump adds; it grows, so that old bumps fade
	heap     []Var     // most active first
	place    []int32   // by variable: its index in heap plus one, or 0
	last     []Lit     // by variable
}

func (o *order) init(variables int) {
	*o = order{
		activity: make([]float64, variables),
		step:     1,
		heap:     make([]Var, 0, variables),
		place:    make([]int32, variables),
		last:     make([]Lit, variables),
	}
}

// release makes the variable of l available again.
func (o *order) release(l Lit) {
	v := l.Var()
	o.last[v] = l
	if o.place[v] == 0 {
		o.heap = append(o.heap, v)
		o.raise(v, len(o.heap)-1)
	}
}

func (o *order) bump(v Var) {
	o.activity[v] += o.step
	if place := o.place[v]; place != 0 {
		o.raise(v, int(place-1))
	}
}

func (o *order) fade() {
	o.step /= 0.95
	if o.step > 1e100 {
		for v := range o.activity {
			o.activity[v] /= o.step
		}
		o.step = 1
	}
}

// pop removes and returns the most active variable.
func (o *order) pop() Var {
	top, v := o.heap[0], o.heap[len(o.heap)-1]
	o.heap = o.heap[:len(o.heap)-1]
	o.place[top] = 0
	if len(o.heap) > 0 {
		o.sink(v)
	}
	return top
}

func (o *order) raise(v Var, i int) {
	for i > 0 && o.activity[o.heap[(i-1)/2]] < o.activity[v] {
		o.put(o.heap[(i-1)/2], i)
		i = (i - 1) / 2
	}
	o.put(v, i)
}

func (o *order) sink(v Var) {
	i := 0
	for child := 1; child < len(o.heap); child = 2*i + 1 {
		if child+1 < len(o.heap) && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= o.activity[v] {
			break
		}
		o.put(o.heap[child], i)
		i = child
	}
	o.put(v, i)
}

func (o *order) put(v Var, i int) { o.heap[i], o.place[v] = v, int32(i+1) }
