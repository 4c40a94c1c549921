//! What is read from a Java class file. Its layout is in chapter 4 of the JVM's specification.

const PUBLIC: usize = 1;
/// The tags of the constants that matter here.
const TEXT: usize = 1;
const LONG: usize = 5;
const DOUBLE: usize = 6;
/// The bytes after each tag of a constant that is no text.
const SIZES: [usize; 21] = [0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2];

pub(super) struct ClassFile {
    /// With its package.
    pub name: String,
    pub is_public: bool,
    pub has_main: bool,
    /// One without arguments, which only newer JVMs start.
    pub has_bare_main: bool,
}

struct Reader<'a>(&'a [u8]);

impl ClassFile {
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let mut file = Reader(bytes.strip_prefix(b"\xca\xfe\xba\xbe")?.get(4..)?);
        let constants = file.constants()?;
        let (flags, class, _parent) = (file.number(2)?, file.number(2)?, file.number(2)?);
        let interfaces = file.number(2)?;
        file.take(2 * interfaces)?;
        let (_fields, methods) = (file.members()?, file.members()?);

        let name = constants.get(Reader(constants.get(class)?).number(2)?)?;
        let is = |index: usize, text: &[u8]| constants.get(index) == Some(&text);
        let main = |wanted: &[u8]| {
            methods.iter().any(|&[name, signature]| is(name, b"main") && is(signature, wanted))
        };
        Some(Self {
            name: String::from_utf8_lossy(name).replace('/', "."),
            is_public: flags & PUBLIC != 0,
            has_main: main(b"([Ljava/lang/String;)V"),
            has_bare_main: main(b"()V"),
        })
    }
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    fn number(&mut self, bytes: usize) -> Option<usize> {
        Some(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Each one's bytes, by its index.
    fn constants(&mut self) -> Option<Vec<&'a [u8]>> {
        let (count, mut constants) = (self.number(2)?, vec![&[][..]]);
        while constants.len() < count {
            let tag = self.number(1)?;
            let size = if tag == TEXT { self.number(2)? } else { *SIZES.get(tag)? };
            constants.push(self.take(size)?);
            if tag == LONG || tag == DOUBLE {
                constants.push(&[]);
            }
        }
        Some(constants)
    }

    /// The name and the signature of each field, or of each method.
    fn members(&mut self) -> Option<Vec<[usize; 2]>> {
        let mut members = Vec::new();
        for _ in 0..self.number(2)? {
            let _flags = self.number(2)?;
            members.push([self.number(2)?, self.number(2)?]);
            for _attribute in 0..self.number(2)? {
                let (_name, size) = (self.number(2)?, self.number(4)?);
                self.take(size)?;
            }
        }
        Some(members)
    }
}
