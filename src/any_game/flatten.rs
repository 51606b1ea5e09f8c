//! An event as the cells of a row.
//!
//! Every game's events can be serialized, so this is a serializer. It is given an event's kind
//! first, and stops there if the kind is not wanted.

use serde::ser::{self, Impossible, Serialize};

/// The table that takes an event's cells.
pub trait Cells {
    fn begin_row(&mut self, kind: &str) -> Result;

    /// Whether the latest row has this field, or a part of it.
    fn has_field(&self, name: &str) -> bool;

    /// Fills a cell of the latest row, if its kind has the field.
    fn put(&mut self, name: &str, value: Value<'_>) -> Result;
}

/// The value of one field.
pub enum Value<'a> {
    Integer(i64),
    Float(f64),
    Flag(bool),
    Text(&'a str),
    List(Vec<i64>),
}

/// Why an event is not read to its end.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error("its kind is not wanted")]
    Unwanted,
    #[error("{0}")]
    Unfit(String),
}

impl ser::Error for Stop {
    fn custom<T: std::fmt::Display>(problem: T) -> Self {
        Self::Unfit(problem.to_string())
    }
}

type Result<T = ()> = std::result::Result<T, Stop>;

/// What the next value is.
enum Next {
    Event,
    Kind,
    Field,
    Item(Vec<i64>),
}

pub struct Flattener<'a, C> {
    rows: &'a mut C,
    next: Next,
    /// The field that is being read, such as `cause_space`.
    name: String,
}

impl<'a, C: Cells> Flattener<'a, C> {
    #[inline]
    pub fn flatten(event: &impl Serialize, rows: &'a mut C) -> Result {
        event.serialize(&mut Self { rows, next: Next::Event, name: String::new() })
    }

    #[inline]
    fn put(&mut self, value: Value<'_>) -> Result {
        match (&mut self.next, value) {
            (Next::Kind, Value::Text(kind)) => {
                self.next = Next::Field;
                self.rows.begin_row(kind)
            }
            (Next::Field, value) => self.rows.put(&self.name, value),
            (Next::Item(items), Value::Integer(item)) => {
                items.push(item);
                Ok(())
            }
            _ => self.unfit(),
        }
    }

    /// Reads a field of the event, or a part of the field that is being read.
    fn part(&mut self, key: &str, value: &(impl Serialize + ?Sized)) -> Result {
        let outer = self.name.len();
        self.name.extend([if outer == 0 { "" } else { "_" }, key]);
        if self.rows.has_field(&self.name) {
            value.serialize(&mut *self)?;
        }
        self.name.truncate(outer);
        Ok(())
    }

    #[cold]
    fn unfit<T>(&self) -> Result<T> {
        Err(Stop::Unfit(match self.next {
            Next::Event | Next::Kind => "its first field must be \"event\", its kind".to_owned(),
            _ => format!("no column can hold its {}", self.name),
        }))
    }
}

macro_rules! integers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Result {
            self.put(Value::Integer(value.into()))
        }
    )*};
}

impl<C: Cells> ser::Serializer for &mut Flattener<'_, C> {
    type Ok = ();
    type Error = Stop;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), Stop>;
    type SerializeTupleVariant = Impossible<(), Stop>;
    type SerializeMap = Impossible<(), Stop>;
    type SerializeStructVariant = Impossible<(), Stop>;

    integers!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64);
    integers!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32);

    fn serialize_u64(self, value: u64) -> Result {
        let value = value.try_into().or_else(|_| self.unfit())?;
        self.put(Value::Integer(value))
    }

    fn serialize_f32(self, value: f32) -> Result {
        self.put(Value::Float(value.into()))
    }

    fn serialize_f64(self, value: f64) -> Result {
        self.put(Value::Float(value))
    }

    fn serialize_bool(self, value: bool) -> Result {
        self.put(Value::Flag(value))
    }

    fn serialize_char(self, value: char) -> Result {
        self.put(Value::Text(value.encode_utf8(&mut [0; 4])))
    }

    #[inline]
    fn serialize_str(self, value: &str) -> Result {
        self.put(Value::Text(value))
    }

    fn serialize_none(self) -> Result {
        if matches!(self.next, Next::Field) { Ok(()) } else { self.unfit() }
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Result {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: &str) -> Result {
        self.serialize_none()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Result {
        self.put(Value::Text(variant))
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result {
        value.serialize(self)
    }

    /// The field gets the variant's name, and the value is a part of that name.
    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Result {
        self.put(Value::Text(variant))?;
        self.part(variant, value)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self> {
        let Next::Field = self.next else { return self.unfit() };
        self.next = Next::Item(Vec::new());
        Ok(self)
    }

    fn serialize_tuple(self, length: usize) -> Result<Self> {
        self.serialize_seq(Some(length))
    }

    #[inline]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Self> {
        Ok(self)
    }

    fn serialize_bytes(self, _: &[u8]) -> Result {
        self.unfit()
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Impossible<(), Stop>> {
        self.unfit()
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<(), Stop>> {
        self.unfit()
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Impossible<(), Stop>> {
        self.unfit()
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<(), Stop>> {
        self.unfit()
    }
}

impl<C: Cells> ser::SerializeStruct for &mut Flattener<'_, C> {
    type Ok = ();
    type Error = Stop;

    #[inline]
    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Result {
        match self.next {
            Next::Event if key == "event" => {
                self.next = Next::Kind;
                value.serialize(&mut **self)
            }
            Next::Field => self.part(key, value),
            _ => self.unfit(),
        }
    }

    fn end(self) -> Result {
        Ok(())
    }
}

impl<C: Cells> ser::SerializeSeq for &mut Flattener<'_, C> {
    type Ok = ();
    type Error = Stop;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result {
        item.serialize(&mut **self)
    }

    fn end(self) -> Result {
        match std::mem::replace(&mut self.next, Next::Field) {
            Next::Item(items) => self.put(Value::List(items)),
            _ => self.unfit(),
        }
    }
}

impl<C: Cells> ser::SerializeTuple for &mut Flattener<'_, C> {
    type Ok = ();
    type Error = Stop;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Result {
        item.serialize(&mut **self)
    }

    fn end(self) -> Result {
        ser::SerializeSeq::end(self)
    }
}
