//! Serves the site, since an iPhone runs no script in a saved file.

use crate::program::Program;
use crate::web;
use anyhow::{Context, Result, ensure};
use connect_it_kit::{root, server::Server};
use qrcode::{QrCode, render::unicode::Dense1x2};
use std::net::{IpAddr, Ipv4Addr};

pub fn run(lan: bool, port: u16) -> Result<()> {
    let folder = root().join("target/served");
    web::write(&Program::build(false)?, &folder, true)?;
    let host = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let server = Server::start(&folder, (host, port).into())
        .with_context(|| format!("cannot listen on port {port}; try --port"))?;
    let port = server.address.port();
    println!("On this computer: http://127.0.0.1:{port}/");
    if lan {
        let interfaces = if_addrs::get_if_addrs()?;
        let mut addresses: Vec<IpAddr> =
            interfaces.iter().map(|it| it.ip()).filter(|ip| ip.is_ipv4() && !ip.is_loopback()).collect();
        ensure!(!addresses.is_empty(), "this computer is on no local network");
        // The likeliest home network goes last, where it stays in sight.
        addresses.sort();
        for address in addresses {
            let url = format!("http://{address}:{port}/");
            let code = QrCode::new(&url)?.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
            println!("\nOn a phone in the same network: {url}\n{code}");
        }
    }
    server.wait();
    Ok(())
}
