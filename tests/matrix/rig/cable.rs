//! A way to the homeserver that a test can cut.

use std::io;
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub struct Cable {
    pub address: String,
    /// The open connections, or `None` while it is cut.
    carried: Arc<Mutex<Option<Vec<TcpStream>>>>,
}

impl Cable {
    /// A cable to `homeserver` that begins cut.
    pub fn to(homeserver: &'static str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Self {
            address: format!("http://{}", listener.local_addr().unwrap()),
            carried: Arc::default(),
        };
        let carried = cable.carried.clone();
        thread::spawn(move || {
            for near in listener.incoming().flatten() {
                if let Some(open) = carried.lock().unwrap().as_mut() {
                    let far = TcpStream::connect(homeserver.trim_start_matches("http://")).unwrap();
                    carry(&near, &far);
                    carry(&far, &near);
                    open.push(near);
                }
            }
        });
        cable
    }

    pub fn mend(&self) {
        self.carried.lock().unwrap().get_or_insert_default();
    }

    pub fn cut(&self) {
        for connection in self.carried.lock().unwrap().take().into_iter().flatten() {
            connection.shutdown(Shutdown::Both).ok();
        }
    }
}

fn carry(from: &TcpStream, to: &TcpStream) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        io::copy(&mut from, &mut to).ok();
        to.shutdown(Shutdown::Both).ok();
    });
}
