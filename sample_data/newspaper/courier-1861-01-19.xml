<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader><fileDesc><titleStmt><title>The Synthetic Courier</title></titleStmt>
<publicationStmt><p>Synthetic: made by a program.</p></publicationStmt>
<sourceDesc><bibl><date when="1861-01-19"/></bibl></sourceDesc></fileDesc></teiHeader>
<text><body>
<milestone unit="column" n="1"/>
<div type="article"><head>By Telegraph.</head>
<p>The Legislature on Thursday, the 9th inst. debated a plan for lighting the wharves. An inquest was held on Tuesday evening last on the body of a man who died of consumption near Walville.</p>
<p>The attendance was small, owing to the weather.</p>
<p>The Council on Tuesday evening last asked for time to consider the state of Main street.</p>
<p>Mrs. Ann C. Halton was brought before the Mayor on the 3d ult., charged with stealing flour, and fined $two. On the 1st ult., at Norcroft Mills, a mill belonging to Miss Harriet Radford was broken open. Nothing of the kind has been seen here for five years. The market for bacon is very unsettled, with sales of three tons at $35. The Agricultural Society on Wednesday, the 28th inst. referred the purchase of a burying ground.</p>
</div>
<div type="advert"><p>The members of Woodton Lodge are invited to attend at the Meeting House at 3 o'clock.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>Col. Thomas A. Kenbridge was brought before the Mayor at 11 o'clock on Tuesday, charged with fast driving, and fined $twelve. The Council on Saturday morning took up the state of Water street.</p>
<p>A letter from Port Ockworth says that the roads are impassable, and that sugar is not to be had.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Capt. Amos C. Langley, who died on the 6th inst., is said to have left twelve thousand dollars to St. James's Church. A letter from Woodwick county says that the roads are impassable, and that corn is not to be had. The Canal Company on the 21st ult. rejected the state of Elsden street.</p>
<p>At 9 o'clock on Tuesday, Miss Eliza Bradfield, aged 80 years, was thrown from a wagon and much hurt. A letter from Elsley county says that the pneumonia is raging, and that molasses is not to be had. The brig Jane, Capt. Stanham, arrived on the 19th inst. from Marley county with corn and tobacco. At Port Elsford, Mrs. Sarah W. Hatherham, aged 45 years, was thrown from a wagon and much hurt.</p>
<p>The Board of Trade on the 2d ult. referred a petition from Major John B. Marby.</p>
</div>
<div type="advert"><p>Wanted, a steady miller, aged about 19 years. Inquire on Main street.</p>
</div>
<div type="article"><head>Local Matters.</head>
<p>The loss is put at three hundred dollars, and there was no insurance. The market for salt is rather better, with sales of five hogsheads at $18. The market for bacon is firm, with sales of ten tons at $four. The Canal Company on Saturday morning rejected the bill for a bridge at Ashford county.</p>
<p>The Board of Trade on the 9th inst. referred a petition from Miss Emily Radford. The brig Lucy, Capt. Norford, arrived on Wednesday, the 9th inst. from Halburg with coffee and coffee.</p>
</div>
<div type="article"><head>Public Meeting.</head>
<p>Nothing of the kind has been seen here for twelve years. A letter from Dunville says that the the croup is raging, and that salt is not to be had.</p>
<p>A letter from Bradburg says that the roads are impassable, and that whiskey is not to be had. The grand jury on the 17th inst. took up a plan for lighting the wharves. In this city, on Sunday, the 9th inst., a dwelling belonging to Charles B. Norden was broken open.</p>
<p>On the 17th inst., a mill belonging to Col. Joseph Ashton was broken open.</p>
<p>Lieut. Caleb Ashbridge was brought before the Mayor on Tuesday morning, charged with stealing coal, and held to bail.</p>
</div>
<milestone unit="column" n="2"/>
<div type="advert"><p>On Monday evening last, on Canal row, will be sold at auction the stable of the late Charles Kenfield. Terms cash.</p>
</div>
<div type="advert"><p>Ashham's Balsam cures apoplexy and consumption. Lieut. Thomas M. Radley, aged 38, was given up to die.</p>
</div>
<div type="article"><head>Mayor's Court.</head>
<p>Nothing of the kind has been seen here for 7 years. It is thought that nothing further will be done before the spring. An inquest was held on the 11th inst. on the body of a man who died of pneumonia in this city.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>The Legislature yesterday reported upon the purchase of a burying ground.</p>
<p>The market for candles is firm, with sales of 72 hogsheads at $four.</p>
<p>An inquest was held on Saturday evening last on the body of a man who died of typhoid fever on Maln street. An inquest was held on the night of the 11th on the body of a man who died of scarlet fever on Chapel hill. An inquest was held on Monday morning on the body of a man who died of dropsy on Ashford street.</p>
</div>
<div type="advert"><p>The members of Ockwell Lodge are invited to attend at the Cranworth street Church at 11 o'clock.</p>
</div>
<div type="notices"><div type="wed"><p>On Monday morning, by the Rev. Hatherford, James S. Whitcroft to Miss Lucy Hatherbridge, all of Dunburg.</p>
</div>
<p>Married, near Woodville, by the Rev. Dr. Walley, Capt. Thomas M. Dunwell, aged 38 years, and Mrs. Mary M. Norford.</p>
<div type="wed"><p>On the 2d inst., at Thornfield Mills, Dr. Joseph A. Redby to Miss Harriet Ashwick, daughter of Henry R. Whitcroft.</p>
<p>Pemden county papers please copy.</p>
</div>
</div>
<milestone unit="column" n="3"/>
<div type="advert"><p>For sale, 18 bushels of prime salt, just received. Apply to Mr. Lemuel E. Dunton, Market street.</p>
</div>
<div type="advert"><p>Wanted, a steady cook, aged about 38 years. Inquire in this city.</p>
</div>
<div type="advert"><p>On Market street, will be sold at auction the stable of the late Edward C. Garby. Terms cash.</p>
</div>
<div type="advert"><p>Kenham's Balsam cures typhoid fever and consumption. Miss Eliza Radstead, aged 66, was given up to die.</p>
</div>
<div type="article"><head>By Telegraph.</head>
<p>We shall give the particulars to-morrow. A letter from Port Fairford says that the apoplexy is raging, and that lumber is not to be had. At Halley county, on Tuesday, the 1st inst., a stable belonging to Miss Cornelia Marmore was destroyed by fire.</p>
<p>A letter from Marton Mills says that the river is rising, and that molasses is not to be had.</p>
<p>The Agricultural Society on Monday, the 2d inst. referred the tax on flour.</p>
</div>
<div type="article"><head>Marine News.</head>
<p>A letter from Elsville says that the crops have failed, and that tobacco is not to be had.</p>
<p>Nothing of the kind has been seen here for three years.</p>
<p>On thc 17th inst., George T. Ashford, aged 19 years, was thrown from a wagon and much hurt. An inquest was held on Monday morning on the body of a man who died of scarlet fever at the residence of Col. James R. Walby. On Tuesday morning, Mrs. Cornelia Ashfield, aged 69 years, was thrown from a wagon and much hurt. The Canal Company on Friday morning agreed to the state of Main street. A letter from Blackford county says that the river is rising, and that butter is not to be had.</p>
</div>
<div type="article"><head>Sad Accident.</head>
<p>At Port Fairby, on Wednesday morning, a stable belonging to Major William Redton was struck by lightning. Miss Elizabeth Ockstead was brought before the Mayor on the 2d inst., charged with fast driving, and fined $six. On the 26th ult., a barn belonging to Miss Harriet Garford was destroyed by fire. The committee on Monday, the 1st inst. referred a petition from Miss Susan Dunford. The Canal Company on Wednesday, the 17th inst. postponed the bill for a bridge at Radburg. Near Shelburg, on Thursday morning, Major Robert T. Ashley, aged 24 years, was thrown from a wagon and much hurt.</p>
<p>The Council on Sunday morning reported upon the claim of the widow of Lieut. John A. Bradham.</p>
</div>
<milestone unit="column" n="4"/>
<div type="article"><head>From Ashcroft Mills.</head>
<p>It is thought that nothing further will be done before the spring. A letter from Marville says that the crops have failed, and that corn is not to be had. The brig Margaret, Capt. Caldworth, arrived on the 1st inst. from Ashville with salt and coal. The market for lumber is dull, with sales of two barrels at $three.</p>
</div>
<div type="advert"><p>For sale, two tons of prime coal, just received. Apply to Judge Samuel C. Caldley, Canal row.</p>
</div>
<div type="advert"><p>For sale, forty bushels of prime molasses, just received. Apply to Judge Richard S. Bradbridge, Water street.</p>
</div>
<div type="advert"><p>Stanley's Balsam cures apoplexy and typhoid fever. Major Amos J. Fairton, aged 66, was given up to die.</p>
</div>
<div type="notices"><div type="wed"><p>Married, on Sunday evening last, by the Rev. Dr. Radworth, Judge Daniel H. Marford, aged 58 years, and Mrs. Lucy S. Fairford.</p>
</div>
<div type="wed"><p>At 9 o'clock on Sunday, in this city, by the Rev. Radham, Col. James H. Fairworth to Miss Martha Caldden, all of Walworth county.</p>
</div>
</div>
<div type="article"><head>Local Matters.</head>
<p>The committee yesterday laid on the table the accounts of the alms-house. Lieut. Hugh A. Tuckstead was brought before the Mayor on Saturday evening last, charged with an assault on Mrs. Jane H. Ashton, and fined $twelve.</p>
<p>The market for flour is unchanged, with sales of four tons at $three. The market for flour is firm, with sales of 72 hogsheads at $three. Tbe attendance was small, owing to the weather.</p>
<p>The schooner Frances, Capt. Whittou, arrived on the 11th ult. from Port Ashley with salt and flour.</p>
<p>On Friday morning, Mr. Edward E. Halley, aged 55 years, was thrown from a wagon and much hurt.</p>
</div>
<div type="advert"><p>For sale, 35 barrels of prime leather, just received. Apply to Judge Lemuel T. Bradworth, Main street.</p>
</div>
<div type="advert"><p>All persons having claims against the estate of Mrs. Elizabeth W. Caldton, deceased, will present them.</p>
</div>
<div type="advert"><p>On the night of the 9th, on Main street, will be sold at auction the warehousc of the late Col. William J. Fairfield. Terms cash.</p>
</div>
<milestone unit="column" n="5"/>
<div type="advert"><p>The members of Radton Lodge are invited to attend at the Bradford street Church at 10 o'clock.</p>
</div>
<div type="advert"><p>On the 9th inst., will be sold at auction the stable of the late Mr. Isaac S. Dunton. Terms cash.</p>
</div>
<div type="advert"><p>The members of Hatherton Lodge are invited to attend at the Ashwell street Church at 4 o'clock.</p>
</div>
<div type="advert"><p>For sale, two hogsheads of prime coal, just received. Apply to Capt. Silas S. Whitton, Chapel hill.</p>
</div>
<div type="advert"><p>Wanted, a steady clerk, aged about 38 years. Inquire on Water street.</p>
</div>
<div type="advert"><p>Wanted, a steady cooper, aged about 30 years. Inquire at the residence of Col. Peter T. Redby.</p>
</div>
<div type="advert"><p>Strayed or stolen, at the hospital, a bay horse, four years old. A liberal reward will be paid by Dr. Samuel Radby, Main street.</p>
</div>
</body></text>
</TEI>
