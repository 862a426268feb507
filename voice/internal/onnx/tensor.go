package onnx

import (
	"fmt"
	"unsafe"
)

// An Element is what a tensor can hold.
type Element interface{ float32 | int64 | bool }

// A Tensor is an array in the library's memory. Misusing one (a wrong shape or element type, or reading it once
// closed) is the programmer's error, and panics.
type Tensor struct{ handle uintptr }

// NewTensor copies data into a tensor of that shape. With no shape it is a scalar.
func NewTensor[T Element](data []T, shape ...int) *Tensor {
	if size(shape) != len(data) {
		panic(fmt.Sprintf("onnx: %d values do not fill the shape %v", len(data), shape))
	}
	dimensions := make([]int64, len(shape))
	for i, n := range shape {
		dimensions[i] = int64(n)
	}
	t := new(Tensor)
	must(createTensorAsOrtValue.call(allocator, uintptr(unsafe.Pointer(unsafe.SliceData(dimensions))), uintptr(len(shape)),
		uintptr(elementType[T]()), uintptr(unsafe.Pointer(&t.handle))))
	copy(view[T](t, len(data)), data)
	return t
}

// Data is the tensor's own memory, not a copy: it may be written, and must not be used after Close.
func Data[T Element](t *Tensor) []T {
	shape, element := t.describe()
	if element != elementType[T]() {
		panic(fmt.Sprintf("onnx: a tensor of element type %d was read as %T", element, *new(T)))
	}
	return view[T](t, size(shape))
}

// Shape is the length of each dimension.
func (t *Tensor) Shape() []int {
	shape, _ := t.describe()
	return shape
}

// Close frees the tensor. It does nothing to a nil or closed one.
func (t *Tensor) Close() {
	if t != nil && t.handle != 0 {
		releaseValue.release(t.handle)
		t.handle = 0
	}
}

// CloseAll closes each tensor.
func CloseAll(tensors ...*Tensor) {
	for _, t := range tensors {
		t.Close()
	}
}

func (t *Tensor) describe() (shape []int, element int32) {
	if t.handle == 0 {
		panic("onnx: a closed tensor was read")
	}
	var info, rank uintptr
	must(getTensorTypeAndShape.call(t.handle, uintptr(unsafe.Pointer(&info))))
	defer releaseTensorTypeAndShapeInfo.release(info)
	must(getTensorElementType.call(info, uintptr(unsafe.Pointer(&element))))
	must(getDimensionsCount.call(info, uintptr(unsafe.Pointer(&rank))))
	dimensions := make([]int64, rank)
	must(getDimensions.call(info, uintptr(unsafe.Pointer(unsafe.SliceData(dimensions))), rank))
	for _, n := range dimensions {
		shape = append(shape, int(n))
	}
	return shape, element
}

func view[T Element](t *Tensor, length int) []T {
	var first *T
	must(getTensorMutableData.call(t.handle, uintptr(unsafe.Pointer(&first))))
	return unsafe.Slice(first, length)
}

// elementType is T's number in ONNXTensorElementDataType.
func elementType[T Element]() int32 {
	switch any(*new(T)).(type) {
	case float32:
		return 1
	case int64:
		return 7
	default:
		return 9
	}
}

func size(shape []int) int {
	n := 1
	for _, length := range shape {
		n *= length
	}
	return n
}

// must is for calls that fail only when memory runs out.
func must(err error) {
	if err != nil {
		panic("onnx: " + err.Error())
	}
}
